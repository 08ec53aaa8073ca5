require_relative "_check"

Pair = Struct.new(:left, :right)
Tagged = Class.new(Array)
Plain = Class.new { attr_accessor :value }

class Packed
  attr_reader :number

  def initialize(number) = @number = number
  def marshal_dump = [@number]
  def marshal_load(fields) = @number = fields[0]
end

def round_trip(object) = Marshal.load(Marshal.dump(object))

{
  nil => "0", 122 => "i\x7F", -124 => "i\xFF\x84", 256 => "i\x02\x00\x01", 2**30 => "l+\a\x00\x00\x00@",
  1.5 => "f\b1.5", 100.0 => "f\b1e2", %i[a a] => "[\a:\x06a;\x00", "é" => "I\"\a\xC3\xA9\x06:\x06ET",
  { 1 => true } => "{\x06i\x06T", Pair => "c\tPair"
}.each { |object, bytes| check Marshal.dump(object), "\x04\b#{bytes}".b }

[1..2, /a/i, 2r / 3, 1 + 2i, Pair.new(1, "b"), Tagged[1], Time.at(1, 5, :nsec, in: "+01:00"), Set[1]].each do
  check round_trip(it), it
end
check round_trip([:é, Comparable]), [:é, Comparable]
check round_trip(Packed.new(7)).number, 7
check round_trip(Hash.new(5))[:absent], 5
check round_trip(KeyError.new("lost")).message, "lost"
cycle = round_trip(Plain.new.tap { it.value = [it] })
check cycle.value[0].equal?(cycle), true

check_raises(TypeError, "no _dump_data is defined for class Proc") { Marshal.dump(-> {}) }
check_raises(TypeError, "singleton can't be dumped") { Marshal.dump(Object.new.tap { def it.extra = 1 }) }
check_raises(ArgumentError, "marshal data too short") { Marshal.load("\x04\b[\a0") }
check_raises(ArgumentError, "exceed depth limit") { Marshal.dump([[1]], 2) }

random = Random.new(3)
100.times do
  numbers = [random.rand(-2**random.rand(90)..2**random.rand(90)), random.rand * 10**random.rand(-9..25).to_f]
  check round_trip(numbers), numbers
end
