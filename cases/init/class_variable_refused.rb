# A class variable cannot be used at top level.
# rules: init.top-level-definitions
begin
  @@count = 1
rescue RuntimeError => error
  puts error.message
end
