# A folder of files for one test, and a way to run this Ruby in it.
require "rbconfig"

def remove_tree(path)
  return File.unlink(path) if File.symlink?(path) || !File.directory?(path)
  Dir.children(path).each { |child| remove_tree(File.join(path, child)) }
  Dir.rmdir(path)
end

def make_folder(path)
  return if File.directory?(path)
  make_folder(File.dirname(path))
  Dir.mkdir(path)
end

# `files` maps relative paths to their text. The block runs with the folder as the current one.
def in_scratch_folder(files)
  folder = File.join(File.realpath(ENV.fetch("TMPDIR", "/tmp")), "rubric-test-#{Process.pid}")
  make_folder(folder)
  files.each do |name, text|
    make_folder(File.dirname(File.join(folder, name)))
    File.write(File.join(folder, name), text)
  end
  Dir.chdir(folder) { yield folder }
ensure
  remove_tree(folder)
end

# Returns stdout, stderr, and the exit status or the name of the killing signal.
def run_ruby(*words, env: {})
  Process.wait(spawn(env, RbConfig.ruby, *words, in: File::NULL, out: "stdout.txt", err: "stderr.txt", rlimit_core: 0))
  [File.read("stdout.txt"), File.read("stderr.txt"), $?.exitstatus || Signal.signame($?.termsig)]
end
