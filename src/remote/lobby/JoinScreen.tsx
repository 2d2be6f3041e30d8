export default function JoinScreen(): null {
  return null;
}
