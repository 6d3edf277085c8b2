# Ordering, stock, delivery and returns. Model-written.
version: 1
acts:
  ask_what_to_order:
    about: Asks what the user wants to order.
    neutral:
      - What would you like to order?
      - What will you be ordering?
      - Please tell me what you'd like to order.
      - Could you tell me what you'd like to order?
      - Let me know what you want to order.
    formal:
      - What do you wish to order?
      - May I ask what you would like to order?
      - Kindly tell me what you wish to order.
    also:
      - What do you want to order?
      - What would you like to order please?
      - Tell me what you want to order.
      - Please tell me what you want to order.
      - What are you looking to order?
      - Please let me know what you would like to order.
  ask_which_size:
    about: Asks which size of an item the user wants.
    neutral:
      - What size would you like?
      - Which size do you want?
      - Please tell me the size you want.
      - {text: "What's your preferred size?", recognise: false}
      - Which size do you have in mind?
      - Let me know which size you'd like.
    also:
      - Which size would you like?
      - What size do you want?
      - What size are you looking for?
      - Which size do you prefer?
      - What size would you prefer?
  ask_which_color:
    about: Asks which color of an item the user wants (US spelling).
    neutral:
      - What color would you like?
      - Which color do you have in mind?
      - Please let me know which color you'd like.
      - What color would you prefer?
      - Let me know which color you'd like.
    also:
      - Which color would you like?
      - What color do you want?
      - Which color do you want?
      - What color are you looking for?
  ask_which_colour:
    about: Asks which colour of an item the user wants (UK spelling).
    neutral:
      - What colour would you like?
      - Which colour do you have in mind?
      - Please let me know which colour you'd like.
      - What colour would you prefer?
      - Let me know which colour you'd like.
    also:
      - Which colour would you like?
      - What colour do you want?
      - Which colour do you want?
      - What colour are you looking for?
  ask_order_quantity:
    about: Asks how many of an item the user wants to order.
    neutral:
      - How many would you like to order?
      - What quantity are you ordering?
      - Please tell me how many you want to order.
      - How many will you be ordering?
      - Let me know the quantity you'd like to order.
    also:
      - How many do you want to order?
      - What quantity would you like to order?
      - How many of these would you like to order?
      - How many are you ordering?
  ask_whether_to_place_order:
    about: Asks yes or no whether the pending order should be placed.
    neutral:
      - Shall I place the order?
      - Would you like me to put the order through?
      - Is it okay for me to submit the order?
      - Should I go ahead and place the order?
      - Do you want me to submit the order?
    also:
      - Should I place the order?
      - Should I place your order?
      - Shall I place your order?
      - Do you want me to place the order?
      - Would you like me to place the order?
      - Can I place the order?
      - Shall I go ahead and place the order?
  ask_whether_to_confirm_order:
    about: Asks yes or no whether the user confirms the pending order.
    neutral:
      - Would you like to confirm the order?
      - Are you happy to go ahead with this order?
      - Do you want to confirm your order?
      - Is it okay to proceed with the order?
      - Do you want to go ahead with the order?
    also:
      - Do you want to confirm the order?
      - Would you like to confirm your order?
      - Do you confirm the order?
      - Do you confirm your order?
      - Would you like to proceed with the order?
      - Do you want to proceed with this order?
      - Do you confirm this order?
  ask_whether_to_order_more:
    about: Asks yes or no whether the user wants to order something more.
    neutral:
      - Would you like to order anything else?
      - Is there anything else you want to order?
      - Will you be ordering anything else?
      - Do you want to order anything more?
      - Anything else you'd like to order?
    also:
      - Do you want to order anything else?
      - Is there anything else you would like to order?
  order_placed:
    about: Says that the user's order has been placed.
    neutral:
      - Your order has been placed.
      - You've successfully placed your order.
      - Your order has been submitted.
      - Your order has gone through.
      - The order was submitted successfully.
    also:
      - Your order has been placed successfully.
      - Your order has been successfully placed.
      - Your order is placed.
      - Order placed.
      - Order placed successfully.
      - The order has been placed.
      - Your order was placed successfully.
  order_on_its_way:
    about: Says that the order is travelling to the user.
    neutral:
      - Your order is on its way.
      - Your order is headed your way.
      - The order is en route to you.
      - Your order is making its way to you.
      - Your order is on the way.
    also:
      - Your order is on its way to you.
      - Your order is on it's way.
      - The order is on its way.
      - Your order is in transit.
  order_delayed:
    about: Says that the order is delayed.
    neutral:
      - Your order has been delayed.
      - There's a delay with your order.
      - Your order is running late.
      - Your order is taking longer than expected.
      - Your order is running behind schedule.
    also:
      - Your order is delayed.
      - The order is delayed.
      - The order has been delayed.
      - There is a delay in your order.
      - There has been a delay with your order.
  order_not_found:
    about: Says that the bot looked for the user's order and did not find it.
    neutral:
      - I couldn't find your order.
      - I wasn't able to locate your order.
      - My search didn't turn up your order.
      - I looked for your order but couldn't find it.
      - Your order didn't come up when I searched.
    also:
      - I can't find your order.
      - I couldn't locate your order.
      - I was unable to find your order.
      - I didn't find your order.
      - I am unable to find your order.
      - I wasn't able to find your order.
      - I can't locate your order.
  item_out_of_stock:
    about: Says that the item under discussion is out of stock, without saying for how long.
    neutral:
      - That item is out of stock.
      - That product is not in stock.
      - That item isn't in stock.
      - This item is out of stock.
      - This item isn't in stock.
    also:
      - The item is out of stock.
      - This product is out of stock.
      - That product is out of stock.
      - The product is out of stock.
  cart_empty:
    about: Says that the user's cart holds nothing.
    neutral:
      - Your cart is empty.
      - There's nothing in your cart.
      - You don't have any items in your cart.
      - Your cart has nothing in it.
      - There are no items in your cart.
    also:
      - Your shopping cart is empty.
      - The cart is empty.
      - Cart is empty.
      - You have no items in your cart.
      - You have nothing in your cart.
  added_to_cart:
    about: Says that one item has been added to the cart.
    neutral:
      - The item has been added to your cart.
      - That item is now in your cart.
      - Your cart now includes that item.
      - You now have that item in your cart.
      - That item was added to your cart.
    also:
      - Item added to cart.
      - Item added to your cart.
      - The item was added to your cart.
      - This item has been added to your cart.
      - Product added to cart.
      - The product has been added to your cart.
  ask_where_to_deliver:
    about: Asks where the order should be delivered.
    neutral:
      - Where would you like your order delivered?
      - Where should the order be delivered?
      - What's the delivery address for your order?
      - Please tell me where to deliver your order.
      - What address should the order be delivered to?
    also:
      - Where do you want your order delivered?
      - Where should your order be delivered?
      - Where would you like your order to be delivered?
      - Where do you want the order to be delivered?
  ask_delivery_or_pickup:
    about: Asks the user to choose between delivery and pickup, in that order.
    neutral:
      - Is this for delivery or pickup?
      - Will this be for delivery or pickup?
      - Which do you prefer, delivery or pickup?
      - Please choose between delivery and pickup.
      - Would you like delivery or pickup?
    also:
      - Delivery or pickup?
      - Delivery or pick up?
      - Do you want delivery or pickup?
      - Is that for delivery or pickup?
  ask_which_item_to_return:
    about: Asks which item the user wants to return.
    neutral:
      - Which item would you like to return?
      - Which item are you returning?
      - Please tell me which item you want to return.
      - Which item is the return for?
      - Could you tell me which item you'd like to return?
    also:
      - Which item do you want to return?
      - What item would you like to return?
      - Which product would you like to return?
  ask_return_reason:
    about: Asks why the user is returning an item.
    neutral:
      - What's the reason for the return?
      - May I ask the reason for the return?
      - Please tell me the reason for your return.
      - Could you give me the reason for the return?
      - Please let me know why you're making a return.
    also:
      - What is the reason for your return?
      - Why do you want to return it?
      - Why would you like to return it?
      - Why are you returning this item?
      - Why do you want to return the item?
      - Could you tell me why you'd like to return it?
