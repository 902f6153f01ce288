# With no examples or rules, no message starts this flow: the flows about an order run it.
description: Let the signed-in customer pick one of their own orders.
inputs:
  question: text
outputs: [order]
steps:
  - if: customer == null
    then:
      - say: Please sign in first, so that I can see your orders.
      - end: anonymous
  - call: orders.list_orders
    save: orders
  - if: orders.length == 0
    then:
      - say: There are no orders on your account yet.
      - end: no_orders
  - set: {labels: [], order_id: "''"}
  - for_each: orders
    as: each
    max: 50
    steps:
      - set:
          labels: "labels + [each.order_id + ': ' + each.summary]"
  # Not asked if the customer has already given one of these numbers.
  - ask: chosen_order
    prompt: ${question}
    choices: ${labels}
  - for_each: orders
    as: each
    max: 50
    steps:
      - if: "chosen_order == each.order_id + ': ' + each.summary"
        then:
          - set: {order_id: each.order_id}
  # The agent checks again that the order is this customer's.
  - call: orders.get_order
    with:
      order_id: ${order_id}
    save: order
