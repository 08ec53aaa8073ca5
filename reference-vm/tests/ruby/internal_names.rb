# The VM's internal methods are out of a program's reach, and their names are free for its own use.
require_relative "_check"

check_raises(NoMethodError) { Exception.new.to_enum(:__fetch, 1 << 40).to_a }
check_raises(NoMethodError) { Class.new(Array) { def __at(index) = super }.new.__at(0) }
check_raises(NoMethodError) { [].send(:__size) }
check Symbol.all_symbols.count { it.start_with?("__") && [].respond_to?(it, true) && !it.end_with?("__") }, 0

class Array
  def __map = :own
  def __size = :own
end
check [1, 2].sample(2, random: Class.new { def rand(_) = 0 }.new), [1, 2]
check [[1].__size, [1].each.size], [:own, 1]

$VERBOSE = nil
check Class.new(Array) { def __send__(*) = raise("asked") }[1, 2].each.size, 2
