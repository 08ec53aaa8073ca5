# An exception that leaves Array#map! keeps the elements replaced so far.
# rules: unwinding.builtin-state unwinding.raise
# generator: leave.py
LIST = [1, 2, 3]
begin
  LIST.map! do |item|
    raise IOError, "raised" if item == 2
    item * 10
  end
  puts "fell through"
rescue IOError => error
  puts error.message
end
p LIST
