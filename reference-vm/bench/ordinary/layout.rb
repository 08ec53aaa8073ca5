# An API made of keyword and optional arguments.
class Box
  attr_reader :width, :height, :children

  def initialize(width: 10, height: 10, children: [])
    @width = width
    @height = height
    @children = children
  end

  def measure(padding: 0, gap: 1, vertical: false)
    own = extent(vertical, padding)
    children.inject(own) { |sum, child| sum + gap + child.measure(padding: padding + 1, vertical: !vertical) }
  end

  def extent(vertical, padding = 0, border = 1) = (vertical ? height : width) + 2 * (padding + border)
end

def panel(depth, **style) = Box.new(children: Array.new(depth) { |index| panel(depth - 1, **style, width: index) }, **style)

puts 300.times.sum { |round| root = panel(6, height: round); 4.times.sum { |gap| root.measure(gap:) } }
