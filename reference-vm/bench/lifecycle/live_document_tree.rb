# Keeps a large element tree alive while edits hang fresh subtrees, text and attributes on its old nodes.
EDITS = 100_000

class Element
  attr_reader :tag, :children, :attributes
  attr_accessor :parent, :text

  def initialize(tag, text = nil)
    @tag = tag
    @text = text
    @children = []
    @attributes = {}
  end

  def append(child)
    child.parent = self
    children << child
    self
  end

  def replace_child(index, child)
    children[index].parent = nil
    child.parent = self
    children[index] = child
    touch
  end

  def touch
    @extent = nil
    parent&.touch
  end

  def extent
    @extent ||= children.each_with_object([1, text ? text.size : 0]) do |child, totals|
      nodes, characters = child.extent
      totals[0] += nodes
      totals[1] += characters
    end
  end

  def walk(&block)
    yield self
    children.each { |child| child.walk(&block) }
  end
end

TAGS = %i[span p li section article main body].freeze

def build(depth, rng)
  return Element.new(:span, "text #{rng.rand(100_000)}") if depth.zero?

  7.times.inject(Element.new(TAGS[depth])) { |element, _| element.append(build(depth - 1, rng)) }
end

def descend(element, levels, rng)
  levels.times { element = element.children[rng.rand(7)] }
  element
end

rng = Random.new(27)
root = build(6, rng)
history = Array.new(5000)
observed = 0
EDITS.times do |n|
  history[n % history.size] =
    case n % 8
    when 0
      item = descend(root, 4, rng)
      item.replace_child(rng.rand(7), build(1, rng))
      [:replace, item]
    when 1..4
      leaf = descend(root, 6, rng)
      before, leaf.text = leaf.text, "edit #{n}"
      leaf.touch
      [:text, leaf, before]
    else
      element = descend(root, rng.rand(4..6), rng)
      element.attributes[n.even? ? :class : :style] = ["v#{n % 97}", "w#{n % 13}"]
      [:attribute, element]
    end
  observed += root.extent.last if n % 2000 == 0
end
styled = 0
root.walk { |element| styled += element.attributes.size }
puts "nodes %d characters %d" % root.extent
puts "attributes #{styled} observed #{observed}"
puts history.compact.map(&:first).tally.sort.inspect
