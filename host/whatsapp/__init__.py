"""All that the host does only for WhatsApp. `flows.channels.whatsapp` renders its messages."""
