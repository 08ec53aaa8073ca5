# Marshal.load and Marshal.dump. After its byte of switches, an input is a dump without the version.
require_relative "_shared"
require_relative "../../ruby/_marshalled"

Source = Struct.new(:bytes) do
  def getbyte = read(1).getbyte(0)
  def read(count) = bytes.slice!(0, count)
end

def fuzz(input)
  switches = input.getbyte(0) || 0
  bytes = "\x04\b".b + (input.byteslice(1..) || "")
  source = switches[0] == 1 ? Source.new(bytes) : bytes
  callback = switches[1] == 1 ? :itself.to_proc : nil
  allowing(StandardError, NotImplementedError, SystemStackError) do
    object = Marshal.load(source, callback, freeze: switches[2] == 1)
    object.inspect
    Marshal.load(Marshal.dump(object))
  end
end
