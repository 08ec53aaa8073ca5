# Matches limit, market and iceberg orders in price-time priority and publishes trades to listeners.
COMMANDS = 340_000

Limit = Data.define(:id, :side, :price, :quantity, :display)
Market = Data.define(:side, :quantity)
Cancel = Data.define(:id)

class Resting
  attr_reader :id, :price, :left

  def initialize(id, price, left) = (@id, @price, @left = id, price, left)
  def visible = left
  def fill(amount) = @left -= amount
end

class Iceberg < Resting
  def initialize(*, peak:)
    super(*)
    @peak = peak
  end

  def visible = [super, @peak].min
end

class Side
  def initialize(sign)
    @sign = sign
    @prices = []
    @levels = {}
  end

  def best = @levels[@prices.first]&.first
  def reaches?(limit) = best && (limit.nil? || best.price * @sign <= limit * @sign)
  def depth(count) = @prices.first(count).sum { |price| @levels[price].sum(&:visible) }

  def add(order)
    level = @levels.fetch(order.price) do |price|
      @prices.insert(@prices.bsearch_index { |other| other * @sign > price * @sign } || -1, price)
      @levels[price] = []
    end
    level << order
  end

  def remove(order)
    level = @levels[order.price]
    level.delete(order)
    @levels.delete(@prices.delete(order.price)) if level.empty?
  end
end

class Exchange
  attr_reader :sides

  def initialize
    @sides = { buy: Side.new(-1), sell: Side.new(1) }
    @open = {}
    @listeners = []
  end

  def on_trade(&listener) = @listeners << listener

  def submit(command)
    case command
    in Market[side, quantity] then match(side, quantity)
    in Cancel[id] if @open.key?(id) then @open.delete(id).then { |side, order| side.remove(order) }
    in Cancel then nil
    in Limit(id:, side:, price:, quantity:, display:)
      left = match(side, quantity, limit: price)
      return if left.zero?

      order = display ? Iceberg.new(id, price, left, peak: display) : Resting.new(id, price, left)
      sides[side].add(order)
      @open[id] = [sides[side], order]
    end
  end

  def match(side, quantity, limit: nil)
    book = sides[side == :buy ? :sell : :buy]
    while quantity.positive? && book.reaches?(limit)
      order = book.best
      amount = [quantity, order.visible].min
      quantity -= amount
      submit(Cancel.new(order.id)) if order.fill(amount).zero?
      @listeners.each { |listener| listener.call(price: order.price, amount:, side:) }
    end
    quantity
  end
end

rng = Random.new(41)
exchange = Exchange.new
volume = Hash.new(0)
turnover = 0
exchange.on_trade { |side:, amount:, **| volume[side] += amount }
exchange.on_trade { |price:, amount:, **| turnover += price * amount }
COMMANDS.times do |id|
  side, lean = rng.rand(2).zero? ? [:buy, -4] : [:sell, 4]
  price = 1000 + (Math.sin(id / 900.0) * 30).round + lean + rng.rand(-8..8)
  exchange.submit(
    case rng.rand(10)
    when 0 then Market.new(side, rng.rand(1..120))
    when 1..3 then Cancel.new(id - rng.rand(60))
    else Limit.new(id:, side:, price:, quantity: rng.rand(1..90), display: (15 if id % 6 == 0))
    end
  )
end
puts "volume #{volume.sort.inspect} turnover #{turnover}", "depth #{exchange.sides.values.map { it.depth(5) }}"
