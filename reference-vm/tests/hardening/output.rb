# A full disk and a closed pipe. This file passes on CRuby too.
require_relative "_harness"

LARGE = "b" * 200_000
WRITERS = {
  write: proc { it.write(LARGE) }, puts: proc { it.puts(LARGE) }, print: proc { it.print(LARGE) },
  printf: proc { it.printf("%s", LARGE) }, append: proc { it << LARGE }, syswrite: proc { it.syswrite("b") },
  flush: proc { (it << "b").flush }, close: proc { (it << "b").close }, putc: proc { |io| LARGE.each_byte { io.putc(it) } }
}.freeze

def closed_pipe = IO.pipe.then { |reader, writer| reader.close || writer }

WRITERS.each do |name, writer|
  Harness.job("full disk: #{name}") { check_raises(Errno::ENOSPC) { writer.call(File.open("/dev/full", "w")) } }
  Harness.job("closed pipe: #{name}") { check_raises(Errno::EPIPE) { writer.call(closed_pipe) } }
end

Harness.job("full disk: File.write") { check_raises(Errno::ENOSPC) { File.write("/dev/full", "b") } }

Harness.job("full disk: a close that fails still closes") do
  file = File.open("/dev/full", "w") << "b"
  check_raises(Errno::ENOSPC) { file.close }
  check(file.closed?, true)
end

Harness.job("full disk: collecting a file with bytes to write") do
  20.times { File.open("/dev/full", "w") << "b" }
  GC.start
  check(File.open("/dev/full", "w", &:closed?), false)
end

# How a whole program ends: its status, or the name of the signal.
def ending(source, **streams)
  status = Process.wait2(spawn(RbConfig.ruby, "-e", source, err: File::NULL, **streams)).last
  status.exitstatus || Signal.signame(status.termsig)
end

require "rbconfig"
Harness.job("full disk: standard output", megabytes: nil) { check(ending("loop { puts 1 }", out: "/dev/full"), 1) }
Harness.job("full disk: the error report", megabytes: nil) { check(ending("raise 'b'", err: "/dev/full"), 1) }
Harness.job("closed pipe: standard output", megabytes: nil) { check(ending("loop { puts 1 }", out: closed_pipe), "PIPE") }
Harness.job("full disk: a warning", megabytes: nil) { check(ending("A = 1; A = 2; exit 5", err: "/dev/full"), 5) }
Harness.job("full disk: system", megabytes: nil) { check(ending("puts 1; system('true'); exit! 5", out: "/dev/full"), 1) }

Harness.job("closed standard streams", megabytes: nil) do
  check(ending("exit STDIN.read.empty? && File.open('/dev/null').fileno > 2", in: :close, out: :close, err: :close), 0)
  check(ending("loop { puts 1 }", out: :close), "PIPE")
end
Harness.finish("output")
