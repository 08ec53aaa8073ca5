# Temporary files go away when closed, after a block, and through their finalizers at exit.
require "tempfile"

file = Tempfile.new(%w[report .txt])
file.puts "first", "second"
file.rewind
p file.gets, file.size, File.extname(file.path), File.stat(file.path).mode.to_s(8)
file.close
p file.open.read
path = file.path
file.close!
p File.exist?(path), file.path

p Tempfile.create("block") { |inner| (path = inner.path) && inner.write("abc") }, File.exist?(path)
Tempfile.create(anonymous: true) { |inner| p inner.write("hidden"), Dir.children(".") }

Process.wait(fork do
  $kept = Tempfile.new("kept")
  p Dir.children(".").size
end)
p Dir.children(".")
Dir.mktmpdir { |folder| File.write("#{folder}/a", "") }
p Dir.children(".")
