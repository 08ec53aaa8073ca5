# The classes that the dumps in marshal.rb name.
Pair = Struct.new(:left, :right)
Point = Data.define(:x)
Tagged = Class.new(Array)
Label = Class.new(String)
Plain = Class.new { attr_accessor :value }

Packed = Struct.new(:number) do
  def marshal_dump = [number]
  def marshal_load(fields) = self.number = fields[0]
end

Printed = Struct.new(:text) do
  def self._load(text) = new(text)
  def _dump(_) = text
end
