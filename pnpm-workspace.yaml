packages:
  - packages/*
  - apps/*

# Lets `npx -y pnpm@10 <script>` install and run in one command.
verifyDepsBeforeRun: install

# esbuild ships its binary in a package; its install script only checks it.
ignoredBuiltDependencies:
  - esbuild
