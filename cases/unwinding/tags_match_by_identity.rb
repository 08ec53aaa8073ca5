# An equal String is another tag.
# rules: unwinding.throw
# requires: catch
catch("tag".dup) do
  throw "tag".dup
rescue UncaughtThrowError => e
  p e.tag
end
