require_relative "_check"

Point = Struct.new(:x, :y)
point = Point.new(1)
point.y = 2
check [point.to_a, point[-1], point["x"], point.to_h, point.instance_variables], [[1, 2], 2, 1, {x: 1, y: 2}, []]
check [Point.new(y: 5).to_a, Point.new({y: 5}).to_a], [[nil, 5], [{y: 5}, nil]]
check [point == Point.new(1.0, 2), point.eql?(Point.new(1.0, 2)), point == Struct.new(:x, :y).new(1, 2)], [true, false, false]
check point.dup.tap { it.x = 9 }.then { [it.x, point.x] }, [9, 1]
check_raises(ArgumentError, "struct size differs") { Point.new(1, 2, 3) }
check_raises(ArgumentError, "unknown keywords: z") { Point.new(z: 1) }
check_raises(NameError, "no member 'z' in struct") { point[:z] }
check_raises(IndexError, "offset 2 too large for struct(size:2)") { point[2] }
check_raises(FrozenError) { Point.new.freeze.x = 1 }
point.x = point
check point.inspect, "#<struct Point x=#<struct Point:...>, y=2>"
check point.hash, point.dup.hash

# Members stay apart from instance variables, whatever their names and number.
odd = Struct.new(:@a, :size, :each).new(1, 2, 3)
odd.instance_variable_set(:@a, 4)
odd.instance_variable_set(:@b, 5)
odd.remove_instance_variable(:@a)
check [odd.to_a, odd.instance_variables, odd.each_pair.size], [[1, 2, 3], [:@b], 3]
check Struct.new(*(1..50).map { :"m#{it}" }).new(*1..50).then { [it.m1, it.m50, it.sum] }, [1, 50, 1275]

labelled = Class.new(Point) do
  def initialize(x)
    @label = "before"
    super(x, x * 2)
  end
end
check labelled.new(3).to_a, [3, 6]

Size = Data.define(:width, :height) do
  def initialize(width:, height: width) = super
end
Plain = Data.define(:a, :b)
check [Size.new(2).to_h, Size.new(2).with(height: 3).inspect], [{width: 2, height: 2}, "#<data Size width=2, height=3>"]
check [Plain.new(1, 2).frozen?, Plain.new(1, 2).dup.frozen?, Plain[b: 2, a: 1] == Plain.new(1, 2)], [true, true, true]
check (Plain.new(1, 2) in {a: 1, b: 2}), true
check_raises(ArgumentError, "missing keyword: :b") { Plain.new(1) }
check_raises(ArgumentError, "unknown keyword: :c") { Plain.new(a: 1, b: 2, c: 3) }
check_raises(ArgumentError, "wrong number of arguments (given 3, expected 0..2)") { Plain.new(1, 2, 3) }
