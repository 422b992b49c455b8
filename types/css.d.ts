/** The build hands a script an imported style sheet as its text. */
declare module "*.css" {
  const text: string;
  export default text;
}
