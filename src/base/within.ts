/** Rejects with `late()` if the work takes longer. The work itself goes on. */
export function within<Result>(
  ms: number,
  work: Promise<Result>,
  late: () => Error,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(late()), ms);
    work.then(resolve, reject).then(() => clearTimeout(timer));
  });
}
