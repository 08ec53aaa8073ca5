# A catch and throw within an ensure clause do not disturb a pending throw of the same tag.
# rules: unwinding.throw
# requires: catch
result = catch(:tag) do
  throw :tag, :pending
ensure
  p catch(:tag) { throw :tag, :local }
end
p result
