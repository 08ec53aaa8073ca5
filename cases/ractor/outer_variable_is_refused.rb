# Even a shareable value cannot be captured, in however deep a block.
# rules: ractor.isolated-block
# requires: Ractor
number = 1
begin
  Ractor.new { [0].each { p number } }
rescue ArgumentError => e
  p e.class
end
