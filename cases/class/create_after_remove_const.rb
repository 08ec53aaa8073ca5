# After remove_const the same statement makes a new class, and old instances keep theirs.
# rules: class.create
$items = []
2.times do
  class Box
    $items << new
  end
  Object.send(:remove_const, :Box)
end

p $items[0].class, $items[1].class, $items[0].class.equal?($items[1].class)
