/** The reach of every link in a test that sets none of its own. */
export const IN_FLIGHT = 200;
