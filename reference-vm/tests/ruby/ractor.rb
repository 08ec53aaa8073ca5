require_relative "_check"

Warning[:experimental] = false

def refusal(&) = Ractor.new(Ractor.shareable_proc(&)) { |action| action.call rescue $!.class }.value

# Every way to a module's state is checked, also through sites that plain objects or the main Ractor have warmed.
module Holder
  attr_accessor :list
  def read = @list
  def write = @list = []
end
class Warm; extend Holder; end
MUTABLE = [].dup
def read_constant = MUTABLE
def read_attribute(object) = object.list
plain = Object.new.extend(Holder)
[plain, Warm].each { |object| 3.times { object.write; object.read; read_attribute(object); read_constant } }

check refusal { read_constant }, Ractor::IsolationError
check refusal { Object.const_get(:MUTABLE) }, Ractor::IsolationError
check refusal { Warm.read }, Ractor::IsolationError
check refusal { Warm.write }, Ractor::IsolationError
check refusal { read_attribute(Warm) }, Ractor::IsolationError
check refusal { Warm.list = 1 }, Ractor::IsolationError
check refusal { Warm.instance_variable_get(:@list) }, Ractor::IsolationError
check refusal { Warm.instance_variable_set(:@other, 1) }, Ractor::IsolationError
class Late; extend Holder; end
3.times { Late.write; Late.read; plain.read }
check refusal { Late.read }, Ractor::IsolationError

# A shareable Proc has its own copy of the variables that it uses.
number = 1
check Ractor.shareable_lambda(self: :me) { [self, number] }.call, [:me, 1]
check_raises(Ractor::IsolationError) { Ractor.shareable_proc { plain } }
check_raises(ArgumentError) { Ractor.new { [1].each { number } } }
check_raises(TypeError) { Ractor.new(proc {}) {} }

# A copy is equal to its original and has no mutable part in common with it.
Pair = Struct.new(:left, :right)
Point = Data.define(:x)
def tree(random, depth)
  return "leaf#{random.rand(9)}" if depth == 0
  left, right = Array.new(2) { tree(random, depth - 1) }
  [[left, right], {key: left, "text" => right}, Pair.new(left, right), Point.new(left), [left].freeze].sample(random:)
end

def leaves(tree)
  return [tree] if String === tree
  (Hash === tree || Data === tree ? tree.to_h.values : tree.to_a).flat_map { |part| leaves(part) }
end

random = Random.new(7)
8.times do
  original = tree(random, 3)
  copy = Ractor.new(original) { |received| received }.value
  check copy, original
  check leaves(copy).zip(leaves(original)).any? { |a, b| a.equal?(b) && !a.frozen? }, false
  check Ractor.shareable?(Ractor.make_shareable(copy)), true
  check leaves(copy).all?(&:frozen?), true
end

moved = [inner = +"text"]
Ractor.current.send(moved, move: true)
check Ractor.receive, ["text"]
check_raises(Ractor::MovedError) { inner.size }

# Ports
port = Ractor::Port.new
worker = Ractor.new { Ractor.receive }
check worker.monitor(port), true
worker << nil
check Ractor.select(port), [port, :exited]
check Ractor.select(port, worker), [worker, nil]
(port << false).close
check port.receive, false
check_raises(Ractor::ClosedError) { port.receive }
check Ractor.new { Ractor::Port.new }.value.closed?, true

# An exception on its way to a `rescue` cannot be moved from under it.
check_raises(IOError) do
  raise IOError
ensure
  Ractor::Port.new.send($!, move: true) rescue Ractor::Error
end

# Those who wait for a Ractor wake even if it is killed before its first turn.
require "rbconfig"
source = "q = Queue.new; Thread.new { begin; q.pop; ensure; $r.join; print :joined; end }; Thread.pass; q << 1; $r = Ractor.new { 1 }"
check IO.popen([RbConfig.ruby, "-W0", "-e", source], &:read), "joined"
