/** The bindings that the bundler generates. */
declare module "riposte" {
  export default function init(options: {
    module_or_path: Response;
  }): Promise<{ memory: WebAssembly.Memory; start(): void; frame(): void }>;
}
