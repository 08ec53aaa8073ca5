require_relative "_check"

def raised
  yield
rescue Exception => error
  error
end

def with_backtrace(error, *lines) = error.tap { error.set_backtrace(lines) }

# The arguments of raise
check(raised { raise }.message, "")
check(raised { raise IOError }.message, "IOError")
check(raised { raise IOError, "closed", ["here:1"] }.backtrace, ["here:1"])
original = IOError.new("first")
check(raised { raise original }.equal?(original), true)
check([raised { raise original, "second" }.message, original.message], ["second", "first"])
check_raises(TypeError, "exception class/object expected") { raise 3 }
check_raises(TypeError, "exception class/object expected") { raise "text", "more" }
check_raises(ArgumentError, "only cause is given with no arguments") { raise cause: nil }
check_raises(TypeError, "exception object expected") { raise "text", cause: 3 }
check(raised { raise IOError, code: 3, cause: original }.then { [_1.message, _1.cause] }, [{ code: 3 }.to_s, original])

# Causes
inner = raised { raise "inner" }
outer = raised { raise "outer", cause: inner }
check_raises(ArgumentError, "circular causes") { raise inner, cause: outer }
check(raised { begin; raise "lost"; rescue; raise "alone", cause: nil; end }.cause, nil)
check(raised { raise RuntimeError.new("frozen").freeze }.backtrace, nil)
check(raised { raise outer, cause: nil }.cause, inner)

# Making a message runs the program's methods, which may misbehave.
nameless = Class.new { def self.name = raise(IOError) }
check(raised { nameless.new.absent }.class, NoMethodError)
check_raises(NoMethodError, "undefined method 'absent' for class Chosen") { Class.new { def self.name = "Chosen" }.absent }
check(raised { Class.new { def inspect = @seen = "" }.new.freeze.instance_variable_set(:@field, 1) }.class, FrozenError)
check(raised { Class.new.freeze.const_set(:NAME, 1) }.message.start_with?("can't modify frozen Class: "), true)

# Backtraces
error = raised { raise "traced" }
check(error.backtrace.equal?(error.backtrace), true)
check(error.backtrace_locations.map(&:to_s), error.backtrace)
check(with_backtrace(IOError.new, *error.backtrace_locations).backtrace, error.backtrace)
check_raises(TypeError) { error.set_backtrace([:line]) }
error.set_backtrace(nil)
check(error.backtrace, nil)
check(raised { raise error }.backtrace_locations[0].lineno, __LINE__)
check(raised { raise Class.new(IOError) { def backtrace = ["own"] } }.backtrace_locations, nil)
check(raised { raise Class.new(IOError) { def set_backtrace(lines) = super(lines.first(1)) } }.backtrace.size, 1)

def at_depth(depth, &block) = depth == 0 ? yield : at_depth(depth - 1, &block)

# Any slice of the stack is that slice of the whole.
random = Random.new(7)
at_depth(6) do
  whole = caller(0).drop(1)
  turn = 0
  while (turn += 1) <= 100
    first = random.rand(1..whole.size + 1)
    last = random.rand(-whole.size..whole.size + 3)
    length = random.rand(5)
    check(caller(first, length), [nil, *whole][first, length])
    check(caller(first..last), [nil, *whole][first..last])
    check(caller_locations(first...last)&.map(&:to_s), [nil, *whole][first...last])
  end
end
check_raises(ArgumentError, "negative level (-1)") { caller(-1) }
check(caller(10_000, 2**30), nil)

# Reports
error = with_backtrace(IOError.new("one\ntwo"), "a.rb:1", "b.rb:2", "c.rb:3")
check(error.inspect, '#<IOError:"one\ntwo">')
check(error.full_message(highlight: false), "a.rb:1: one (IOError)\ntwo\n\tfrom b.rb:2\n\tfrom c.rb:3\n")
check(error.full_message(highlight: false, order: :bottom),
      "Traceback (most recent call last):\n\t2: from c.rb:3\n\t1: from b.rb:2\na.rb:1: one (IOError)\ntwo\n")
check(error.detailed_message(highlight: true), "\e[1mone (\e[1;4mIOError\e[m\e[1m)\e[m\n\e[1mtwo\e[m")
check(raised { raise RuntimeError, "", ["d.rb:4"], cause: with_backtrace(IOError.new, "e.rb:5") }.full_message(highlight: false),
      "d.rb:4: unhandled exception\ne.rb:5: IOError (IOError)\n")
overflow = with_backtrace(SystemStackError.new("deep"), *(1..30).map(&:to_s))
check(overflow.full_message(highlight: false).lines.values_at(8, 9, 10), ["\tfrom 9\n", "\t ... 17 levels...\n", "\tfrom 27\n"])

# Subclasses
check([SystemExit.new(false, "why"), SystemExit.new("why")].map { [_1.status, _1.message] }, [[1, "why"], [0, "why"]])
check([SignalException.new(:TERM), SignalException.new(15), Interrupt.new].map { [_1.signo, _1.message] },
      [[15, "SIGTERM"], [15, "SIGTERM"], [2, "Interrupt"]])
check_raises(ArgumentError, "no receiver is available") { NameError.new("text", :name).receiver }
check(FrozenError.new("text", receiver: nil).receiver, nil)
check(IOError.new("same") == IOError.new("same"), true)
check(IOError.new("same") == EOFError.new("same"), false)

# catch and throw
check(catch { |outer_tag| catch { throw outer_tag, 1 }; 2 }, 1)
check(catch(:tag) { [3, 1, 2].sort { throw :tag, "out of a builtin" } }, "out of a builtin")
error = check_raises(UncaughtThrowError, 'uncaught throw "tag"') { catch("tag".dup) { throw "tag".dup, 4 } }
check([error.tag, error.value], ["tag", 4])

# Warnings
heard = []
Warning.define_singleton_method(:warn) { |text, category: nil| heard << [text, category] }
warn "one", ["two\n", [3]]
warn
warn "here", uplevel: 0, category: :experimental
check(heard, [["one\ntwo\n3\n", nil], ["#{__FILE__}:#{__LINE__ - 1}: warning: here\n", :experimental]])
check_raises(ArgumentError, "unknown category: loud") { Warning[:loud] }

check_raises(ArgumentError, "unknown keywords: :a, :b") { KeyError.new(a: 1, key: 2, b: 3) }
check_raises(ArgumentError, "bad signal type Object") { SignalException.new(Object.new) }
check_raises(ArgumentError, "negative signal name: -TERM") { SignalException.new("-TERM") }
check_raises(ArgumentError, "signal name with null byte") { SignalException.new("INT\0") }

# A cause is reported even if it is a SystemExit.
begin
  begin
    exit
  rescue SystemExit
    raise "instead"
  end
rescue => error
  check error.full_message(highlight: false).include?("exit (SystemExit)"), true
end

# Deep backtraces along a chain of causes, which get longer and then shorter.
def fail_at(depths, level = 0, &note)
  return fail_at(depths, level + 1, &note) if level < depths[0]
  note.call(caller_locations(1).map(&:to_s)).then { raise "failed" }
rescue RuntimeError
  raise if level != depths[0] || depths.size == 1
  fail_at(depths.drop(1), level + 1, &note)
end
callers = []
last = check_raises(RuntimeError) do
  fail_at([150, 151, 152, 400]) { callers << it }
ensure
  [1].each { fail_at([120]) { |all| callers << all } }
end
chain = Enumerator.produce(last, &:cause).take(5).reverse
check chain.map { it.backtrace.drop(3) }, callers
check chain.map { it.backtrace_locations.map(&:to_s) }, chain.map(&:backtrace)
