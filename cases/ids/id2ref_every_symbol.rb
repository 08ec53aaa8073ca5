# Every Symbol that exists can be found by its id.
# rules: ids.id2ref
# requires: ObjectSpace._id2ref Symbol.all_symbols
symbols = Symbol.all_symbols
p symbols.reject { |symbol| ObjectSpace._id2ref(symbol.object_id).equal?(symbol) }
