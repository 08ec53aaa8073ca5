# A Symbol made at run time keeps its identity while it is referenced.
# rules: gc.references
symbol = ("made" + "_later").to_sym
GC.start
p symbol.equal?(("made_" + "later").to_sym)
