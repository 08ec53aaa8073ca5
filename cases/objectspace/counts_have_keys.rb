# The totals and the everyday types are present.
# rules: objectspace.count-objects
# requires: ObjectSpace.count_objects
$objects = [Object.new, "a" * 2, [], {}]
counts = ObjectSpace.count_objects
p [:TOTAL, :FREE, :T_OBJECT, :T_STRING, :T_ARRAY, :T_HASH, :T_CLASS, :T_MODULE].reject { |key| counts[key].is_a?(Integer) }
