# Instructions that stand in for calls give the results of those calls, and give way to redefinitions.
require_relative "_check"

random = Random.new(8)
pool = [0, 1, -1, 2**62, -(2**62), 0.0, -0.0, 1.0, 0.5, -1e300, 1e-300]
300.times do
  a, b, c = Array.new(3) { pool.sample(random: random) }
  check [a, b, c].max.inspect, [a, b, c].send(:max).inspect
  check [a, b].min.inspect, [a, b].send(:min).inspect
  check a <=> b, a.send(:<=>, b)
  check a.zero?, a.send(:zero?)
end
check [[], [1], {}, {a: 1}, "", "a", :""].map { |value| value.empty? }, [true, false, true, false, true, false, true]

# One site and one variable, with more classes and shapes than any cache holds.
module Numbered
  attr_reader :number
  def own = @number
end
objects = Array.new(150) do |index|
  object = Class.new { include Numbered }.new
  (index % 7).times { |extra| object.instance_variable_set(:"@extra#{extra}", 0) }
  object.instance_variable_set(:@number, index)
  object
end
2.times do
  check objects.map { |object| object.number }, (0...150).to_a
  check objects.map(&:number), objects.map(&:own)
end
objects[3].class.define_method(:number) { :redefined }
check objects.map { |object| object.number }.first(5), [0, 1, 2, :redefined, 4]
Numbered.send(:private, :own)
check((objects.map(&:own) rescue $!.class), NoMethodError)

# A site that has called a protected method asks again for each caller.
class Guarded
  PEEK = proc { |other| other.secret }
  def peek(other) = instance_exec(other, &PEEK)
  protected def secret = 1
end
3.times do
  check Guarded.new.peek(Guarded.new), 1
  check((Object.new.instance_exec(Guarded.new, &Guarded::PEEK) rescue $!.class), NoMethodError)
end

# Code that ran while a tracer was off for a moment, or for long, is traced like any other.
def work(list) = list.first + list.hash.abs * 0
traces = [0, 1, 3, 100_000, 0].map do |pause|
  pause.times { |step| work([1]) if step < 5 }
  calls = []
  TracePoint.new(:c_call) { |point| calls << point.method_id }.enable { work([1]) }
  calls
end
check traces.uniq.size, 1
check traces[0].include?(:+), true

# An operator can change a variable that has been read already.
class Meddler
  def initialize(binding) = @binding = binding
  def +(_) = @binding.local_variable_set(:x, 5) * 0
end

def meddled
  x = 1
  meddler = Meddler.new(binding)
  [x, meddler + 1, x]
end
check meddled, [1, 0, 5]

# An iterator sees the array as it is at each step.
list = [1, 2, 3, 4]
check list.map { |item| list.pop; item }, [1, 2]

def larger(a, b) = [a, b].max
def names(list) = list.map(&:to_s)
2.times { check [larger(1, 2), names([1])], [2, ["1"]] }
$VERBOSE = nil
Symbol.define_method(:to_proc) { proc { :converted } }
Array.define_method(:max) { :redefined }
check [larger(1, 2), eval("[1].map(&:to_s)")], [:redefined, [:converted]]
