# An operator that is made private is refused at a warm site.
# rules: dispatch.operators dispatch.private
def flip(value)
  value ^ 1
end
3.times { flip(2) }
Integer.send(:private, :^)
begin
  p flip(2)
rescue NoMethodError => error
  p error.name
end
