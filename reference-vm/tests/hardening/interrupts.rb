# System calls that a signal interrupts. This file passes on CRuby too.
require_relative "_harness"
require "io/nonblock"
require "rbconfig"

Stop = Class.new(StandardError)
LARGE = 300_000

def blocking_pipe = IO.pipe.each { it.nonblock = false }
def drain(reader) = reader.read(LARGE)
def scratch_path = File.join(ENV.fetch("TMPDIR", "/tmp"), "rubric-hardening-#{Process.pid}")

# Each gives a call that blocks, what another process does to let it finish, and the result.
WAITS = {
  sleep: proc { [proc { sleep(0.15) >= 0 }, proc {}, true] },
  wait: proc { fork { sleep(0.15).then { exit!(3) } }.then { |child| [proc { Process.wait2(child).last.exitstatus }, proc {}, 3] } },
  system: proc { [proc { system("sleep", "0.15") }, proc {}, true] },
  backquotes: proc { [proc { `sleep 0.15; echo b` }, proc {}, "b\n"] },
  join: proc { [proc { Thread.new { sleep(0.15).then { 1 } }.value }, proc {}, 1] },
  queue: proc { [proc { Queue.new.pop(timeout: 0.15) }, proc {}, nil] },
  fifo: proc do
    File.mkfifo(path = scratch_path)
    [proc { File.read(path).tap { File.unlink(path) } }, proc { File.write(path, "b") }, "b", path]
  end,
  load: proc do
    File.mkfifo(path = "#{scratch_path}.rb")
    [proc { load(path).tap { File.unlink(path) } }, proc { File.write(path, "nil") }, true, path]
  end,
  flock: proc do
    holder = File.open(path = scratch_path, "w").tap { it.flock(File::LOCK_EX) }
    waiter = File.open(path).tap { File.unlink(path) }
    [proc { waiter.flock(File::LOCK_EX) }, proc { holder.flock(File::LOCK_UN) }, 0]
  end,
  **{pipe: proc { IO.pipe }, "blocking pipe": proc { blocking_pipe }}.flat_map do |kind, make|
    readers = {read: proc { it.read(2) }, gets: proc { it.gets }, readpartial: proc { it.readpartial(2) },
               select: proc { IO.select([it]) && it.read(2) }}
    writers = {write: proc { it.write("b" * LARGE) }, flush: proc { |io| (LARGE / 5000).times.sum { io.write("b" * 5000) } }}
    [*readers.map { |name, call| ["#{name}, #{kind}", proc { make.call.then { |from, to| [proc { call[from] }, proc { to.write("b\n") }, "b\n"] } }] },
     *writers.map { |name, call| ["#{name}, #{kind}", proc { make.call.then { |from, to| [proc { call[to] }, proc { drain(from) }, LARGE] } }] }]
  end.to_h
}.freeze

# Another process sends one signal, once this one is asleep. It goes on when the handler has run.
def with_signal(handler, afterwards)
  handled, announce = IO.pipe
  trap("USR1") do
    announce.syswrite("b")
    handler.call
  end
  target = Process.pid
  sender = fork do
    sleep 0.03
    Process.kill("USR1", target)
    IO.select([handled], nil, nil, 10) ? afterwards.call : Process.kill("KILL", target)
    exit!(0)
  end
  yield
ensure
  Process.wait(sender)
end

WAITS.each_with_index do |(name, prepare), index|
  next if Harness::SAMPLE && index % 5 != 0
  Harness.job("#{name} goes on after a handler", megabytes: nil) do
    call, finish, result = prepare.call
    check(with_signal(proc {}, finish, &call), result)
  end

  Harness.job("#{name} ends when a handler raises", megabytes: nil) do
    call, _, _, path = prepare.call
    check_raises(Stop) { with_signal(proc { raise Stop }, proc {}) { call.call.then { sleep } } }
    File.unlink(path) if path
  end
end

{Errno::EAGAIN => proc { IO.pipe }, Errno::EINTR => proc { blocking_pipe }}.each do |error, make|
  Harness.job("sysread fails with #{error} after a handler", megabytes: nil) do
    reader, writer = make.call
    check_raises(error) { with_signal(proc {}, proc {}) { reader.sysread(2) } }
    check([writer.write("b"), reader.sysread(2)], [1, "b"])
  end
end

Harness.job("more threads wait for a pipe than there may be files", megabytes: nil) do
  Process.setrlimit(:NOFILE, 64)
  reader, writer = IO.pipe
  waiting = Array.new(300) { Thread.new { reader.wait_readable } }
  Thread.pass until waiting.all?(&:stop?)
  sleep 0.01
  check(waiting.count(&:stop?), 300)
  writer.write("b")
  check(waiting.map(&:value).uniq, [reader])
end

def doubling = 50.times.inject([1]) { |inner, _| [inner, inner] }

{hash: proc { doubling.hash }, "==": proc { doubling == doubling }, "<=>": proc { doubling <=> doubling },
 inject: proc { ([1 << 100_000] * 2_000_000).inject(:&) }}.each do |name, endless|
  Harness.job("#{name} ends when a handler raises", megabytes: nil) do
    check_raises(Stop) { with_signal(proc { raise Stop }, proc {}, &endless) }
  end
end

Harness.job("a blocking write lets other threads run", megabytes: nil, seconds: 2) do
  reader, writer = blocking_pipe
  thread = Thread.new { drain(reader).size }
  check([writer.write("b" * LARGE), thread.value], [LARGE, LARGE])
end

def ending(*command)
  status = Process.wait2(spawn(*command, err: File::NULL, rlimit_core: 0)).last
  status.exitstatus || Signal.signame(status.termsig)
end

Harness.job("a signal that the parent blocked is unblocked", megabytes: nil) do
  check(ending("env", "--block-signal=TERM", RbConfig.ruby, "-e", "Process.kill(:TERM, $$); sleep 0.1"), "TERM")
end

%w[PIPE SYS VTALRM].each do |name|
  Harness.job("SIG#{name} does nothing", megabytes: nil) { check(ending(RbConfig.ruby, "-e", "Process.kill(:#{name}, $$)"), 0) }
end

Harness.job("a signal ends a builtin whose every step is slow", megabytes: nil, seconds: 5) do
  source = "texts = ['é' * 2_000_000] * 100_000; Thread.new { Process.kill(:TERM, $$) }; texts.each(&:upcase)"
  check(ending(RbConfig.ruby, "-e", source), "TERM")
end
Harness.finish("interrupts")
