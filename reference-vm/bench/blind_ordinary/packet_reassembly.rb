# Frames messages into checksummed binary packets, damages them in transit and reassembles the streams.
TRANSFERS = 2100

module Crc32
  TABLE = (0..255).map { |n| 8.times.inject(n) { |c, _| c.odd? ? 0xEDB88320 ^ (c >> 1) : c >> 1 } }.freeze

  def self.of(data) = data.each_byte.inject(0xFFFFFFFF) { |crc, byte| TABLE[(crc ^ byte) & 0xFF] ^ (crc >> 8) } ^ 0xFFFFFFFF
end

module Codec
  extend self

  def write(value, out = String.new)
    case value
    when Integer then varint(value.negative? ? ~(value << 1) : value << 1, out << 0)
    when Float then [1, value].pack("CG", buffer: out)
    when String then varint(value.bytesize, out << 2) << value.b
    when Array then value.inject(varint(value.size, out << 3)) { |buffer, item| write(item, buffer) }
    end
  end

  def varint(number, out)
    *low, high = number.digits(128)
    low.each { |digit| out << (digit | 0x80) }
    out << high
  end
end

class Reader
  def initialize(data) = (@data, @offset = data, 0)

  def read
    case byte
    when 0 then varint.then { |n| n.odd? ? ~(n >> 1) : n >> 1 }
    when 1 then take(8).unpack1("G")
    when 2 then take(varint).force_encoding(Encoding::UTF_8)
    when 3 then Array.new(varint) { read }
    end
  end

  private

  def byte = @data.getbyte((@offset += 1) - 1)
  def take(count) = @data.byteslice(@offset, count).tap { @offset += count }

  def varint
    0.step(by: 7).inject(0) do |number, shift|
      piece = byte
      number |= (piece & 0x7F) << shift
      piece.anybits?(0x80) ? number : (break number)
    end
  end
end

Packet = Struct.new(:stream, :sequence, :total, :payload) do
  def self.load(frame)
    body = frame.byteslice(4..)
    new(*body.unpack("NnCa*")) if frame.unpack1("N") == Crc32.of(body)
  end

  def dump = to_a.pack("NnCa*").then { |body| [Crc32.of(body)].pack("N") + body }
end

rng = Random.new(46)
stats = Hash.new(0)
TRANSFERS.times do |stream|
  message = Array.new(rng.rand(8..30)) { |i| [rng.rand(-500..500), 3**rng.rand(50), rng.rand(1000) / 8.0, "sonde-#{i} °C", [i, -stream]] }
  data = Codec.write(message)
  chunks = (0...data.bytesize).step(64).map { |offset| data.byteslice(offset, 64) }
  frames = chunks.map.with_index { |chunk, i| Packet.new(stream, i, chunks.size, chunk).dump }
  received = {}
  until (missing = frames.each_index.to_a - received.keys).empty?
    stats[:rounds] += 1
    frames.values_at(*missing).rotate(rng.rand(missing.size)).each do |frame|
      next stats[:lost] += 1 if rng.rand(10).zero?

      frame = frame.dup.tap { |copy| rng.rand(copy.bytesize).then { |at| copy.setbyte(at, copy.getbyte(at) ^ 0x10) } } if rng.rand(8).zero?
      packet = Packet.load(frame)
      packet ? received[packet.sequence] = packet : stats[:corrupt] += 1
    end
  end
  rebuilt = received.values.sort_by(&:sequence).map(&:payload).join
  raise "stream #{stream} was garbled" unless Reader.new(rebuilt).read == message

  stats[:bytes] += rebuilt.bytesize
  stats[:digest] ^= frames.last.unpack1("N")
end
stats.sort.each { |name, value| puts "#{name} #{value}" }
