require_relative "_check"
require_relative "_scratch"
require "stringio"

# Output waits in the buffer until it is full, flushed or closed.
File.open("buffered", "w") do |file|
  file.write("a" * 100)
  check File.size("buffered"), 0
  file.flush
  check File.size("buffered"), 100
  file.write("b" * 9000)
  check File.size("buffered"), 9100
  file.sync = true
  file << 1 << :two
  check File.size("buffered"), 9104
end

File.open("printed", "w+") do |file|
  file.puts 1, [2, [nil]], "three\n", [4].tap { it << it }
  file.print "a", :b
  file.printf("%03d", 7)
  file.putc 65
  file.rewind
  check file.read, "1\n2\n\nthree\n4\n[...]\nab007A"
end

File.write("lines", "one\r\ntwo\n\n\nthrée")
check File.readlines("lines", chomp: true), ["one", "two", "", "", "thrée"]
check File.readlines("lines", ""), ["one\r\ntwo\n\n", "thrée"]
check File.readlines("lines", "wo"), ["one\r\ntwo", "\n\n\nthrée"]
check File.readlines("lines", nil, 15), ["one\r\ntwo\n\n\nthré", "e"]
check File.read("lines", 3, 5), "two".b
File.open("lines") do |file|
  check [file.gets, $_, $., file.pos], ["one\r\n", "one\r\n", 1, 5]
  file.ungetc("é")
  check [file.getc, file.readbyte], ["é", 116]
  file.read
  check [file.read, file.read(1), file.read(0), file.eof?], ["", nil, "", true]
  check_raises(EOFError, "end of file reached") { file.readline }
  check_raises(IOError, "not opened for writing") { file.write("x") }
  file.close
  check_raises(IOError, "closed stream") { file.gets }
end

check_raises(Errno::ENOENT, "No such file or directory @ rb_sysopen - absent") { File.read("absent") }
check_raises(Errno::EEXIST) { File.open("lines", "wx") }
check_raises(ArgumentError, "invalid access mode rw") { File.open("lines", "rw") }
error = SystemCallError.new("here", 2)
check [error.class, error.message], [Errno::ENOENT, "No such file or directory - here"]
check Errno::EWOULDBLOCK, Errno::EAGAIN

File.write("latin", "é", encoding: "ISO-8859-1")
check File.binread("latin"), "\xE9".b
check File.read("latin", encoding: "ISO-8859-1:UTF-8"), "é"
File.write("marked", "\uFEFFtext")
check File.read("marked", encoding: "BOM|UTF-8"), "text"

IO.pipe do |reader, writer|
  check IO.select([reader], [writer], nil, 0), [[], [writer], []]
  check reader.read_nonblock(1, exception: false), :wait_readable
  writer.write("ab\ncd")
  check reader.gets, "ab\n"
  check IO.select([reader], nil, nil, 5), [[reader], [], []]
  check reader.readpartial(100), "cd"
  reader.timeout = 0.001
  check_raises(IO::TimeoutError) { reader.read(1) }
  reader.timeout = nil
  sender = Thread.new { writer.write("x" * 300_000).tap { writer.close } }
  check [reader.read.size, sender.value], [300_000, 300_000]
end

IO.pipe do |reader, writer|
  reader.close
  check_raises(Errno::EPIPE) { writer.write("nobody listens") }
end

File.mkfifo("fifo")
listener = Thread.new { File.read("fifo") }
File.write("fifo", "through")
check listener.value, "through"

File.open("first", "w") do |file|
  copy = file.dup
  file.reopen("second", "w").write("2")
  copy.write("1")
  copy.close
end
check [File.read("first"), File.read("second")], %w[1 2]
check File.open("buffered") { [it.read(2), it.sysread(2)] }, %w[aa aa]

# A standard stream that was pointed at a file for reading and writing can be pointed back.
original = STDERR.dup
File.open("captured", "w+") { STDERR.reopen(it).print("caught") }
STDERR.reopen(original)
check File.read("captured"), "caught"
# An IO that could not be made does not own the descriptor.
File.open("captured") do |file|
  check_raises(ArgumentError) { IO.new(file.fileno, encoding: "UTF-8", newline: :sideways) }
  GC.start
  check file.read, "caught"
end
check IO.copy_stream("buffered", "copied", 8, 96), 8
check File.read("copied"), "aaaabbbb"

# However reads, writes and seeks are mixed, a file's buffers never show: it behaves as a StringIO does.
random = Random.new(1)
File.open("mixed", "w+b") do |file|
  model = StringIO.new("".b)
  200.times do
    size = random.rand(random.rand(4) == 0 ? 12_000 : 20)
    steps = [[:write, random.bytes(size)], [:read, size], [:seek, size], [:gets], [:gets, size + 1], [:getbyte], [:eof?]]
    step = steps.sample(random:)
    check [step[0], file.send(*step), file.pos], [step[0], model.send(*step), model.pos]
  end
  file.rewind
  check file.read, model.string
end

# A String that is frozen while a read waits to fill it stays as it is. CRuby refuses to freeze it.
%i[read readpartial sysread].each do |name|
  from, to = IO.pipe
  buffer = +""
  reading = Thread.new { from.send(name, 3, buffer) rescue $! }
  Thread.pass until reading.stop?
  was_frozen = (buffer.replace("kept").freeze rescue false)
  to.write("new")
  check([reading.value.class, buffer], was_frozen ? [FrozenError, "kept"] : [String, "new"])
end

# A write that waits sends what its String held at the call.
IO.pipe do |from, to|
  text = "y" * 300_000
  writing = Thread.new { to.write(text).tap { to.close } }
  first = from.read(1)
  text.replace("z" * 100_000)
  check([(first + from.read).count("y"), writing.value], [300_000, 300_000])
end

# What is waiting to be written goes out before the IO takes another descriptor.
IO.pipe do |reader, writer|
  buffered = IO.for_fd(writer.fileno, "w", autoclose: false) << "kept"
  buffered.send(:initialize_copy, IO.for_fd(IO.sysopen(File::NULL, "w"), "w"))
  check reader.read_nonblock(10), "kept"
end

# A write that waits holds up no read, close or later write, and what is left of it goes with its thread.
IO.popen("cat", "r+") do |echo|
  counter = Thread.new { echo.each_line.count }
  3000.times { echo.puts "b" * 100 }
  echo.close_write
  check counter.value, 3000
end

def blocked_writer(writer) = Thread.new { loop { writer.puts "b" * 99 } rescue $! }.tap { Thread.pass until it.stop? }

IO.pipe do |_, writer|
  blocked = blocked_writer(writer)
  writer.close
  check blocked.value.class, IOError
end

IO.pipe do |reader, writer|
  blocked = blocked_writer(writer)
  Process.wait(fork { writer.close })
  blocked.kill.join
  check reader.read_nonblock(1 << 20).size % 100, 0
  (writer << "next").close
  check reader.read, "next"
end

# Lines from several threads stay whole, whatever their length.
IO.pipe do |reader, writer|
  lengths = { "a" => 30_000, "b" => 8191, "c" => 100, "d" => 70_000 }
  writers = lengths.map do |letter, length|
    Thread.new { 4.times { writer.puts(letter * length) || writer.write(letter, letter * (length - 1), "\n") } }
  end
  Thread.new { writers.each(&:join); writer.close }
  check reader.readlines(chomp: true).map { [it.squeeze, it.size] }.tally, lengths.to_a.to_h { [it, 8] }
end

# What a buffer took before `sync = true` outlives a later write that is killed while it waits.
IO.pipe do |reader, writer|
  filling = 0
  filling += 4096 until writer.write_nonblock("b" * 4096, exception: false) == :wait_writable
  writer.sync = false
  (writer << "accepted").sync = true
  Thread.new { writer.write("b" * 20_000) }.tap { Thread.pass until it.stop? }.kill.join
  reader.read(filling)
  writer.close
  check reader.read, "accepted"
end
