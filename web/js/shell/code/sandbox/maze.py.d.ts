// The build gives a Python file as its text.
declare const text: string;
export default text;
