# A Symbol made at run time is yielded and a literal is not.
# rules: objectspace.boxed-values
# requires: ObjectSpace.each_object
symbols = [("made" + "_later").to_sym, :written_out]
seen = []
ObjectSpace.each_object(Symbol) { |symbol| seen << symbols.index(symbol) }
p seen.include?(0), seen.include?(1)
