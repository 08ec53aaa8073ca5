require_relative "_check"
require_relative "_scratch"

check [system("exit 3"), $?.exitstatus, $?.success?], [false, 3, false]
check [system("./absent"), $?.exitstatus], [nil, 127]
check_raises(RuntimeError, "Command failed with exit 1: false") { system("false", exception: true) }
check_raises(Errno::ENOENT, "No such file or directory - ./absent") { spawn("./absent") }
check_raises(Errno::ENOENT) { spawn("./absent", (3..20).to_a => :out) }
check_raises(Errno::ECHILD) { Process.wait }
check `echo a   b`, "a b\n"
check `kill -9 $$`.then { [$?.termsig, $?.exited?, $?.to_s] }, [9, false, "pid #{$?.pid} SIGKILL (signal 9)"]

ENV["RUBRIC_OUTER"] = "outer"
check [ENV.fetch("RUBRIC_OUTER"), ENV["RUBRIC_OUTER"].frozen?], ["outer", true]
check IO.popen({ "RUBRIC_INNER" => "inner" }, "echo $RUBRIC_OUTER $RUBRIC_INNER", &:read), "outer inner\n"
check IO.popen([{ "RUBRIC_OUTER" => nil }, "sh", "-c", "echo [$RUBRIC_OUTER]"], &:read), "[]\n"
check [ENV.delete("RUBRIC_OUTER"), ENV.key?("RUBRIC_OUTER")], ["outer", false]
check_raises(KeyError, 'key not found: "RUBRIC_OUTER"') { ENV.fetch("RUBRIC_OUTER") }
check_raises(Errno::EINVAL) { ENV["A=B"] = "c" }

IO.popen("cat", "r+") do |child|
  child.puts "echoed"
  child.close_write
  check child.read, "echoed\n"
end
check IO.popen("-") { |child| child ? child.read : print("forked") }, "forked"

Dir.mkdir("inner")
system("basename $PWD; umask >&2", chdir: "inner", umask: 0o27, out: "log", err: %i[child out])
check File.read("log"), "inner\n0027\n"

# Two descriptors can trade places.
File.open("x", "w") do |x|
  File.open("y", "w") { |y| system("echo to-x >&#{x.fileno}; echo to-y >&#{y.fileno}", x => y, y => x) }
end
check [File.read("x"), File.read("y")], %W[to-y\n to-x\n]

File.write("script", "echo no first line", perm: 0o755)
check `./script`, "no first line\n"
check Process.wait2(fork { exec("exit 4") })[1].exitstatus, 4
check Process.detach(spawn("exit 5")).value.exitstatus, 5

sleeper = spawn("sleep", "9")
check Process.wait(sleeper, Process::WNOHANG), nil
check Process.kill(:TERM, sleeper), 1
check Process::Status.wait(sleeper).termsig, 15
check_raises(ArgumentError, "unexpected unit: day") { Process.clock_gettime(Process::CLOCK_MONOTONIC, :day) }

check_raises(ArgumentError, "expected true or false as nochdir: 1") { Process.daemon(1) }
check_raises(ArgumentError, "expected true or false as noclose: 2") { Process.daemon(1, 2) }

check_raises(RangeError) { spawn("true", umask: 2**62 + 0o22) }

# A child would inherit the standard streams, so they must be open.
Process.wait(fork { STDOUT.close; check_raises(IOError) { system("true") }; check_raises(IOError) { fork {} }; exit!(3) })
check $?.exitstatus, 3

# The child of a thread that termination is killing is not itself terminating.
IO.pipe do |reader, writer|
  Process.wait(fork do
    dying = Thread.new { begin; sleep; ensure; Process.wait(fork { writer.print Thread.new { :started }.value }); end }
    Thread.pass until dying.stop?
  end)
  writer.close
  check reader.read, "started"
end
