/** The start of a local key that a plan has while it may have unsent days. */
export const TO_MAIL = 'practice/to-mail/';
