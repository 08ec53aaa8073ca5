require_relative "_check"
require_relative "_marshalled"

def round_trip(object) = Marshal.load(Marshal.dump(object))

{
  nil => "0", 122 => "i\x7F", -124 => "i\xFF\x84", 256 => "i\x02\x00\x01", 2**30 => "l+\a\x00\x00\x00@",
  1.5 => "f\b1.5", 100.0 => "f\b1e2", %i[a a] => "[\a:\x06a;\x00", "é" => "I\"\a\xC3\xA9\x06:\x06ET",
  { 1 => true } => "{\x06i\x06T", Pair => "c\tPair"
}.each { |object, bytes| check Marshal.dump(object), "\x04\b#{bytes}".b }

[1..2, /a/i, 2r / 3, 1 + 2i, Pair.new(1, "b"), Tagged[1], Time.at(1, 5, :nsec, in: "+01:00"), Set[1]].each do
  check round_trip(it), it
end
{
  (1..2) => "o:\nRange\b:\texclF:\nbegini\x06:\bendi\a", /a/i => "I/\x06a\x01\x06:\x06EF", 2r / 3 => "U:\rRational[\ai\ai\b",
  1 + 2i => "U:\fComplex[\ai\x06i\a", Tagged[1] => "C:\vTagged[\x06i\x06", Set[1] => "o:\bSet\x06:\n@hash}\x06i\x06TF",
  { a: 1 }.compare_by_identity => "C:\tHash{\x06:\x06ai\x06", Packed.new(7) => "U:\vPacked[\x06i\f",
  Printed.new("seven") => "u:\fPrinted\nseven", Comparable => "m\x0FComparable",
  KeyError.new("lost") => "o:\rKeyError\b:\tmesg\"\tlost:\abt0:\bkeyi\x06", Encoding::UTF_8 => "Iu:\rEncoding\nUTF-8\x06:\x06EF",
  Time.at(1, 5, :nsec) => "Iu:\tTime\r \x80\x11\x80\x00\x00\x10\x00\t:\rnano_numi\n:\rnano_deni\x06:\voffseti\x02\x10\x0E:\tzone0"
}.each { |object, bytes| check Marshal.load("\x04\b#{bytes}"), object }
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

latin = "é".encode("ISO-8859-1")
{
  -0.0 => "f\a-0", 0.001 => "f\n0.001", 1.25e-7 => "f\f1.25e-7", 123.0 => "f\b123", -(2**64) => "l-\n#{"\0" * 8}\x01\x00",
  [latin, latin.dup] => "[\aI\"\x06\xE9\x06:\rencoding\"\x0FISO-8859-1I\"\x06\xE9\x06;\x00@\a",
  Point.new(1) => "S:\nPoint\x06:\x06xi\x06", Label.new("a".b) => "C:\nLabel\"\x06a",
  Plain.new.extend(Comparable) => "e:\x0FComparableo:\nPlain\x00"
}.each { |object, bytes| check Marshal.dump(object), "\x04\b#{bytes}".b }
check round_trip([latin, latin.dup]).map(&:encoding), [Encoding::ISO_8859_1] * 2
check round_trip(Point.new([1])).then { [it.x, it.frozen?] }, [[1], true]
check round_trip({}.compare_by_identity).compare_by_identity?, true
check Marshal.dump("a", 1), Marshal.dump("a")

word = +"shared"
frozen = Marshal.load(Marshal.dump([word, word]), freeze: true)
check [frozen[1].frozen?, frozen[0].equal?(frozen[1])], [true, true]

seen = []
Marshal.load(Marshal.dump([1, [2]]), ->(value) { (seen << value).last })
check seen, [1, 2, [2], [1, [2]]]

reader, writer = IO.pipe
2.times { Marshal.dump({ "turn" => it }, writer) }
check [Marshal.load(reader), Marshal.load(reader)], [{ "turn" => 0 }, { "turn" => 1 }]

class Shrinking
  def initialize(list) = @list = list
  def marshal_dump = @list.clear
end
check_raises(RuntimeError) { Marshal.dump([].then { it << Shrinking.new(it) << 1 }) }

whole = Marshal.dump([:é, "é", 2**70, 1.5, { a: 1..2 }, Pair.new(/a/), Packed.new(1)])
whole.bytesize.times { |size| check_raises(ArgumentError) { Marshal.load(whole.byteslice(0, size)) } }
