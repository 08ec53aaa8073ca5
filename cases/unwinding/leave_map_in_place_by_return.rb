# A return that leaves Array#map! keeps the elements replaced so far.
# rules: unwinding.builtin-state unwinding.return
# generator: leave.py
LIST = [1, 2, 3]
def run
  LIST.map! do |item|
    return :returned if item == 2
    item * 10
  end
  :fell_through
end
p run
p LIST
