// What only some browsers have.
interface Navigator {
  keyboard?: {
    lock(codes: string[]): Promise<void>;
    getLayoutMap(): Promise<ReadonlyMap<string, string>>;
  };
}
