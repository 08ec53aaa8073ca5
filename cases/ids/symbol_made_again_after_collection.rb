# A Symbol that is made again after it was freed has an id that leads to it.
# rules: ids.id2ref
# requires: ObjectSpace._id2ref
def symbols
  Array.new(20) { |n| "passing#{n}".to_sym }
end
symbols.each(&:object_id).clear
2.times { GC.start }
p symbols.all? { |symbol| ObjectSpace._id2ref(symbol.object_id).equal?(symbol) }
