/**
 * Makes text that quotes a user's input fit for a log: it drops the credentials and the query of
 * a URL, and the value in `--flag=value`, which may be an API key.
 */
export function hideSecrets(text: string): string {
  return text
    .replace(/(\/\/).*@|[^\s'"/]*:[^\s/]*@/g, '$1***@')
    .replace(/(\?|--[\w-]+=)[^\s'"]+/g, '$1***');
}
