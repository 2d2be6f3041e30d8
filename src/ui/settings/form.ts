import { createContext, useContext } from 'react';
import { DEFAULT_SETTINGS, type Settings, type SettingsChanges } from '../../settings/schema';

export interface SettingsFormProps {
  /** What differs from the settings in force on the page. */
  value: SettingsChanges;
  /** Given all of the changes, not only the latest. */
  onChange(value: SettingsChanges): void;
}

export interface Form {
  /** The settings being edited, which need not be those in force. */
  readonly settings: Settings;
  change(changes: SettingsChanges): void;
}

export const FormContext = createContext<Form>({ settings: DEFAULT_SETTINGS, change() {} });

export function useForm(): Form {
  return useContext(FormContext);
}
