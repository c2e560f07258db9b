export function registration(username: string, password = 'correct horse') {
  const email = `${Buffer.from(username).toString('hex')}@example.test`;
  return { username, email, password, password_confirmation: password, terms: true };
}
