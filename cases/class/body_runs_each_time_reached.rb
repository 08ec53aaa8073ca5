# A definition in a loop creates once and runs its body every time.
# rules: class.body-self class.reopen
$seen = []
3.times do
  class Box
    $seen << self
  end
end

p $seen.size, $seen.uniq.size
