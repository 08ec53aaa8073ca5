Point = Struct.new(:x, :y)
Size = Data.define(:width, :height)

class Tree
  def initialize(*branches) = @branches = branches
  def pretty_print(printer) = printer.group(2, "(tree", ")") { @branches.each { printer.breakable; printer.pp(it) } }
end

p pp(1, :two)
pp (1..40).to_a
pp({ name: "x" * 50, "nested" => { points: Array.new(3) { Point.new(it, -it) }, size: Size.new(1.5, 2r) }, 3 => 1..2 })
pp Tree.new("a" * 40, Tree.new("b" * 40, "c" * 40), Set[1, 2])
pp [1].tap { it << it }, "first line\n" * 9, "text".match(/(?<head>t)e/)
plain = Object.new
%i[@one @two @three].each { plain.instance_variable_set(it, it.to_s * 6) }
puts plain.pretty_inspect.sub(/0x\h+/, "")
puts PP.pp({ a: [1, 2], b: [3, 4] }, "".dup, 12)
