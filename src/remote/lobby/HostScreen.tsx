export default function HostScreen(): null {
  return null;
}
