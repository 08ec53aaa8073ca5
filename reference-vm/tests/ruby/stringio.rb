require_relative "_check"
require "stringio"

io = StringIO.new
io.puts "é", 2
io << :three
io.printf("%2d", 4)
check io.string, "é\n2\nthree 4"
io.rewind
check [io.getc, io.gets, io.gets(chomp: true), $_, io.lineno], ["é", "\n", "2", "2", 2]
check [io.read(2), io.read], ["th".b, "ree 4"]
check [io.read(1), io.eof?], [nil, true]
io.pos += 2
io.write("!")
check io.string[-4..], "4\0\0!"

io = StringIO.new("abc".dup)
io.getc
io.ungetc("xy")
check io.read, "xybc"
check StringIO.new("a".dup, "a").tap { it.write("b") }.string, "ab"
check StringIO.new("a\n\n\nb").readlines(""), ["a\n\n\n", "b"]
check_raises(IOError, "not opened for writing") { StringIO.new("a".freeze).write("b") }
check_raises(IOError, "not opened for reading") { StringIO.new.tap(&:close).read }

$stdout = StringIO.new
p :captured
print 1, 2
captured, $stdout = $stdout.string, STDOUT
check captured, ":captured\n12"
