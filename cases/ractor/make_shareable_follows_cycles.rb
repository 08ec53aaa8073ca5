# make_shareable freezes through instance variables and cycles.
# rules: ractor.shareable
# requires: Ractor
class Node
  attr_accessor :links
end
node = Node.new
node.links = [node, "leaf".dup]
p Ractor.make_shareable(node).equal?(node), node.links.frozen?, node.links[1].frozen?
