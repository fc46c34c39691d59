/** Of the socket's events and views. It rises only with a change that would break a program written for the last. */
export const PROTOCOL = 1;
