# A throw that leaves Array#map! keeps the elements replaced so far.
# rules: unwinding.builtin-state unwinding.throw
# requires: catch
# generator: leave.py
LIST = [1, 2, 3]
result = catch(:out) do
  LIST.map! do |item|
    throw :out, :thrown if item == 2
    item * 10
  end
  :fell_through
end
p result
p LIST
