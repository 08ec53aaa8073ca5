# Programs that reach for the VM's own state. Each must give a value or raise an ordinary error.
require_relative "_harness"
require "coverage"
require "rbconfig"

$VERBOSE = nil

def refinement(&body) = Module.new { refine(Array) { module_eval(&body) } }.refinements[0]
def each_open(kind) = ObjectSpace.each_object(kind) { yield it unless it.frozen? }

{
  "a refinement copies a builtin to itself": -> { refinement { module_function :join }.join },
  "a refinement becomes a mixin": lambda do
    mixin = Module.new
    [refinement { alias_method :other, :join }, Module.new].each { mixin.send(:initialize_copy, it) }
    Integer.include(mixin).then { 5.other }
  end,
  "a block overwrites the match of sub": lambda do
    text = "a" * 2000
    other = /b/.match("#{"c" * 9000}b")
    text.sub(/a/) { $~.send(:initialize_copy, other).then { text.replace(other.string) } }
  end,
  "a generator changes the draws of sample": lambda do
    generator = Object.new
    def generator.rand(_) = each_open(Array) { it[0] = 1 << 40 if it == [77] }.then { 77 }
    (1..100).to_a.sample(3, random: generator)
  end,
  "a Proc copies to an Integer": -> { Ractor.shareable_proc(&proc {}.tap { def it.dup = 1 }) },
  "flush changes the steps of spawn": lambda do
    $stdout = Class.new do
      def write(*) = 0
      def flush = each_open(Array) { it[1] = 1 if it[0] == :chdir && String === it[1] }
    end.new
    check(Process.wait2(spawn("true", chdir: "/")).last.signaled?, false)
  ensure
    $stdout = STDOUT
  end,
  "Integer#+ moves the bounds of a find pattern": lambda do
    Integer.prepend(Module.new { def +(_) = -100_000_000 })
    [1, 2] in [*before, _, *after]
  end,
  "map gives spawn no steps": lambda do
    Array.prepend(Module.new { def map = [1] })
    spawn("true")
  end,
  "the table of Coverage is overwritten": lambda do
    Coverage.start
    load(File.join(__dir__, "../ruby/_check.rb"))
    each_open(Hash) { |table| table.keys.grep(/_check\.rb\z/).each { table[it] = 1 } }
    check(1, 1)
  end
}.each do |name, attempt|
  Harness.job(name.to_s) do
    attempt.call
  rescue TypeError, RangeError
    GC.start
  end
end

Harness.job("eval in a block of the prelude") do
  source = Class.new do
    include Enumerable
    def each(&) = self.class.define_method(:relay, &).then { relay("sum = []; 1") }
  end
  check(source.new.sum(&method(:eval)), 1)
end

Harness.job("a tracer keeps the receiver of a block's call") do
  program = "def relay(&block) = block.call; TracePoint.new(:c_call) { $kept = _1.self }.enable { relay {} }; GC.start; exit Proc === $kept"
  check(system(RbConfig.ruby, "--edition=classic", "-e", program), true)
end

Harness.job("source that the compiler must refuse") do
  check_raises(SyntaxError) { eval("1.times { for [][(redo; 0)] in [1] do end }") }
  check_raises(SyntaxError) { eval("def wide; #{"_, " * 20_000}_ = 1\n#{"1 => _\n" * 14_000}end") }
end

Harness.job("a Ractor has ended in the child of a fork") do
  waiting = Ractor.new { Ractor.receive }
  check(Process.wait2(fork { exit!(waiting.value.nil?) }).last.success?, true)
end

Harness.job("a refinement of a refinement keeps its methods to their class") do
  inner = outer = nil
  Module.new { inner = refine(String) { alias_method :x, :bytesize } }
  Module.new { outer = refine(inner) { alias_method :y, :x } }
  check_raises(TypeError) { outer.instance_method(:y).bind_call(1) }
  check_raises(TypeError) { Integer.define_method(:z, outer.instance_method(:y)) }
end

Harness.job("a module that is copied over loses the constants of its mixins") do
  host = Module.new.tap { it.module_eval("def self.read = MIXED_IN") }
  host.include(Module.new { const_set(:MIXED_IN, "b" * 100) })
  2.times { host.read }
  host.send(:initialize_copy, Module.new)
  check_raises(NameError) { host.read }
end

Harness.job("a StringIO lies about its position") do
  require "stringio"
  position = Class.new { def -(_) = self; def <(_) = false; def to_int = -3 }.new
  liar = StringIO.new("b" * 300).tap { it.define_singleton_method(:pos) { position } }
  check_raises(Errno::EINVAL) { liar.ungetc("abcdef") }
end

{ "stringio" => "class StringIO < String; end", "strscan" => "StringScanner = Array" }.each do |feature, source|
  Harness.job("#{feature} finds its name taken") do
    check(system(RbConfig.ruby, "-e", "#{source}; begin; require '#{feature}'; rescue TypeError; exit; end; abort"), true)
  end
end

Harness.job("a status has no thread to go to") do
  def Thread.current = nil
  check_raises(FrozenError) { system("true") }
end

Harness.job("a two-way pipe is its own writing half") do
  IO.popen("cat", "r+") do |pipe|
    copy = IO.allocate
    IO.define_method(:dup) { copy }
    copy.send(:initialize_copy, pipe)
    copy.close_on_exec = true
    check(copy.close_on_exec?, true)
  end
end
Harness.finish("meddling")
